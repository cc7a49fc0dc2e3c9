// This is served as it is written. It is ES5, so that it runs in browsers that cannot read the pages' own scripts.
(function () {
  // These came shortly before the oldest browsers that the pages are built for.
  var hasErrorCauses = new Error("", { cause: true }).cause;
  var hasAspectRatio = window.CSS && CSS.supports("aspect-ratio", "1");
  if (hasErrorCauses && hasAspectRatio && "replaceAll" in String.prototype && window.ResizeObserver) return;

  var sentence = document.createElement("p");
  sentence.textContent = "TOO_OLD";
  sentence.style.cssText = "margin: 2em; font: 24px sans-serif";
  // The page's own script would run next, and its styles would hide the sentence.
  window.stop();
  Array.prototype.forEach.call(document.styleSheets, function (sheet) {
    sheet.disabled = true;
  });
  document.body.textContent = "";
  document.body.appendChild(sentence);
})();
