"""Searches over undirected graphs that are given as an array of node pairs."""

import numpy as np
from scipy.sparse import csgraph, csr_array

from roadgames.geo.geometry.arrays import Flags, Floats, Ints


def adjacency(size: int, pairs: Ints, weights: Floats | Ints) -> csr_array:
    """Return the symmetric matrix of a graph. The weights of parallel edges add up."""
    rows, columns = np.vstack([pairs, pairs[:, ::-1]]).astype(np.int32).T
    return csr_array((np.tile(weights, 2), (rows, columns)), shape=(size, size))


def components(size: int, pairs: Ints) -> Ints:
    """Number each of `size` nodes by its connected piece."""
    matrix = adjacency(size, pairs, np.ones(len(pairs)))
    labels: Ints = csgraph.connected_components(matrix, directed=False)[1].astype(np.int64)
    return labels


def min_cut(pairs: Ints, sources: Flags, sinks: Flags) -> Ints:
    """Return the fewest edges that part `sources` from `sinks`, as near the sources as can be.

    No node may be on both sides.
    """
    source, sink = 0, 1
    node = np.where(sources, source, np.where(sinks, sink, np.arange(len(sources)) + 2))
    ends = node[pairs]
    useful = ends[ends[:, 0] != ends[:, 1]]
    ones = np.ones(len(useful), dtype=np.int64)
    capacity = adjacency(len(sources) + 2, useful, ones).astype(np.int32)
    spare = capacity - csgraph.maximum_flow(capacity, source, sink).flow
    spare.eliminate_zeros()
    near_side = np.zeros(len(sources) + 2, dtype=bool)
    near_side[csgraph.breadth_first_order(spare, source, return_predecessors=False)] = True
    return np.flatnonzero(near_side[ends[:, 0]] != near_side[ends[:, 1]])
