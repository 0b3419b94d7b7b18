import { useEffect } from "preact/hooks";
import { useLanguage } from "../text/language";
import { Home } from "./home/Home";
import { HostArrival, HostPage } from "./host/HostPage";
import { Pending } from "./Interlude";
import { Join } from "./Join";
import { MatchPage } from "./match/MatchPage";
import { useRoute } from "./route";
import { RulesPage } from "./rules/RulesPage";
import { useLoaded } from "./useLoaded";

function LazyRegions({ name }: { name: string }) {
  const { value: picker, error } = useLoaded("picker", () => import("../picker"));
  return picker ? <picker.Regions name={name} /> : <Pending error={error} />;
}

function LazyExplorer({ name }: { name: string }) {
  const { value: explorer, error } = useLoaded("explorer", () => import("../explorer"));
  return explorer ? <explorer.Explorer name={name} /> : <Pending error={error} />;
}

function LazyReplay(props: { id: string; viewer: string; move: number }) {
  const { value: replay, error } = useLoaded("replay", () => import("./replay/ReplayPage"));
  return replay ? <replay.ReplayPage {...props} /> : <Pending error={error} />;
}

export function App() {
  const route = useRoute();
  const language = useLanguage();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  switch (route.page) {
    case "home":
      return <Home />;
    case "regions":
      return <LazyRegions name={route.name} />;
    case "routes":
      return <LazyExplorer name={route.name} />;
    case "rules":
      return <RulesPage id={route.id} />;
    case "join":
      return <Join key={route.invite} id={route.id} invite={route.invite} seat={route.seat} />;
    case "host":
      return route.token ? <HostArrival token={route.token} /> : <HostPage />;
    case "replay":
      return <LazyReplay key={`${route.id}/${route.viewer}/${route.move}`} {...route} />;
    case "match":
      return <MatchPage key={route.id} id={route.id} />;
  }
}
