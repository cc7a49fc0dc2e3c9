/** Features that some of the oldest browsers lack, and why a page does without them. */
const HARMLESS: Record<string, Record<string, string>> = {
  anywhere: {
    "api.Element.touchstart_event": "Safari on a Mac has no touch screen.",
    "api.Element.touchmove_event": "Safari on a Mac has no touch screen.",
    "api.Element.touchend_event": "Safari on a Mac has no touch screen.",
    "api.Element.wheel_event": "An iPhone has no mouse.",
    "api.Element.contextmenu_event": "An iPhone has no mouse.",
    "css.at-rules.media.forced-colors": "Safari never forces colours.",
    "css.properties.forced-color-adjust": "Safari never forces colours.",
    "css.properties.color-scheme.only": "A browser without it stays light unless its user forces pages dark.",
    "css.properties.overscroll-behavior": "Without it a list bounces. The pads cancel touches for themselves.",
    "css.properties.cursor.default": "An iPhone has no mouse.",
    "css.properties.cursor.none": "An iPhone has no mouse.",
    "css.properties.cursor.pointer": "An iPhone has no mouse.",
    "css.properties.cursor.crosshair": "An iPhone has no mouse.",
    "html.global_attributes.autocapitalize": "It is a hint to an on-screen keyboard.",
  },
  "host/pages/editor/main.tsx": {
    "api.Window.beforeunload_event": "The page itself says that the work is not saved. This only repeats it.",
  },
  "pixi.js": {
    "api.HTMLVideoElement.requestVideoFrameCallback": "No page plays video.",
    "api.HTMLVideoElement.cancelVideoFrameCallback": "No page plays video.",
    "api.Navigator.gpu": "The host page never asks for the WebGPU renderer.",
    "api.TouchEvent": "It is named only where there are touch events.",
  },
  "engine.io-client": {
    "api.WebTransport": "The relay never offers this transport.",
    "api.Window.beforeunload_event": "It is for an option that the pages leave off.",
  },
};

/** `source` is a library's name, or the path of one of our files. */
export const isHarmless = (source: string, feature: string): boolean =>
  [source, "anywhere"].some((key) => HARMLESS[key]?.[feature] !== undefined);
