const GUARD = "silkparty";

/** A thumb at the screen's edge goes Back by accident. This makes Back call `onBack` and stay. Returns how to stop. */
export function catchBack(onBack: () => void): () => void {
  const listening = new AbortController();
  const guard = (): void => {
    if (history.state !== GUARD) history.pushState(GUARD, "");
  };
  const onPop = (): void => {
    guard();
    onBack();
  };
  guard();
  window.addEventListener("popstate", onPop, { signal: listening.signal });
  return () => {
    listening.abort();
    if (history.state === GUARD) history.back();
  };
}
