// This is ES5, like too-old.js, which loads it.
(function () {
  var sentences = Object("FILLED_IN");
  var asked = location.search.match(/[?&]lang=([\w-]+)/) || [];
  var known = [asked[1]]
    .concat(navigator.languages || navigator.language)
    .map(function (tag) {
      return String(tag).toLowerCase().replace(/-.*/, "");
    })
    .filter(function (id) {
      return typeof sentences[id] === "string";
    });
  var sentence = document.createElement("p");
  sentence.lang = known[0] || "en";
  sentence.dir = "auto";
  sentence.textContent = sentences[sentence.lang];
  sentence.style.cssText = "margin: 2em; font: 24px sans-serif";
  // The page's styles would hide the sentence.
  Array.prototype.forEach.call(document.styleSheets, function (sheet) {
    sheet.disabled = true;
  });
  document.body.textContent = "";
  document.body.appendChild(sentence);
})();
