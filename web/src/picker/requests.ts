import { ApiError, call, regionPath, send } from "../api/client";
import { operatorToken } from "../api/operator";
import type { Job, NamedRegion, Schemas } from "../api/types";

export type Hit = Schemas["Hit"];
export type NewRegion = Schemas["NewRegion"];
export type PickerSettings = Schemas["PickerSettings"];

type Places = Schemas["PlaceList"] | { job: Job };

/** `fetch` cannot tell how much of a body has gone. */
function upload(
  order: NewRegion,
  file: File,
  onShare: (share: number) => void,
  signal: AbortSignal,
) {
  const form = new FormData();
  for (const [field, value] of Object.entries(order)) form.append(field, String(value));
  form.append("file", file);
  return new Promise<{ job: Job }>((resolve, reject) => {
    const request = new XMLHttpRequest();
    const abort = () => request.abort();
    request.open("POST", "api/v1/regions");
    const token = operatorToken();
    if (token) request.setRequestHeader("Authorization", `Bearer ${token}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onShare(loaded / total);
    // Once the file has gone, only the reply can name the job that must be cancelled.
    request.upload.onload = () => signal.removeEventListener("abort", abort);
    request.onloadend = () => {
      const reply = request.response;
      if (reply?.job) resolve(reply);
      else reject(reply?.code ? new ApiError(reply) : ApiError.unreachable());
    };
    signal.addEventListener("abort", abort);
    request.send(form);
  });
}

export const pickerApi = {
  settings: () => call<PickerSettings>("/picker"),
  places: (q: string) => call<Places>(`/places?${new URLSearchParams({ q })}`),
  placesIn: (bbox: number[]) => call<Places>(`/places?bbox=${bbox.join(",")}`),
  download: (body: NewRegion) => call<{ job: Job }>("/regions", { body, token: operatorToken() }),
  upload,
  cancel: (job: string) => call<Job>(`/jobs/${job}`, { method: "DELETE", token: operatorToken() }),
  region: (name: string) => call<NamedRegion>(regionPath(name)),
  rename: (name: string, newName: string) =>
    call<NamedRegion>(regionPath(name), {
      method: "PATCH",
      body: { name: newName },
      token: operatorToken(),
    }),
  remove: (name: string) => send(regionPath(name), { method: "DELETE", token: operatorToken() }),
};
