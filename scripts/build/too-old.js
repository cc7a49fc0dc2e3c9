// This is served as it is written. It is ES5, so that it runs in browsers that cannot read the pages' own scripts.
(function () {
  // These came shortly before the oldest browsers that the pages are built for.
  var hasErrorCauses = new Error("", { cause: true }).cause;
  var hasAspectRatio = window.CSS && CSS.supports("aspect-ratio", "1");
  if (hasErrorCauses && hasAspectRatio && "replaceAll" in String.prototype && window.ResizeObserver) return;

  // The page's own script would run next.
  window.stop();
  var script = document.createElement("script");
  script.src = "FILLED_IN";
  document.head.appendChild(script);
})();
