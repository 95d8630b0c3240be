// The page's pictograms, as strokes on a grid of 24.

const PATHS = {
  again: "M20 12a8 8 0 1 1-2.6-5.9M20 3v5h-5M10.5 9v6l5-3z",
  back: "M20 12H5m6-7-7 7 7 7",
  bars: "M4 3v17h17M9 16v-5m4.5 5V6M18 16V9",
  boat: "M3 16h18l-3 5H6zm9-13 7 11h-7zm-2 4v7H5z",
  bolt: "M14 2 5 14h6l-1 8 9-12h-6z",
  check: "m4 13 5.5 5.5L20 6",
  close: "M6 6l12 12M18 6 6 18",
  cloud: "M7 19a4.5 4.5 0 0 1-.5-9 6 6 0 0 1 11.5 0 4.5 4.5 0 0 1-.5 9z",
  code: "m8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14",
  console: "M3 5h18v14H3zm4 4.5 3 2.5-3 2.5m5.5.5H17",
  crown: "M4 19 2.5 7 8 11.5 12 4l4 7.5L21.5 7 20 19z",
  curve: "M3 4v16h18M7 15l4-6 4 4 5-7",
  desk: "M8 4H5v17h14V4h-3M8 2.5h8V6H8zM8.5 11h7m-7 4.5h5",
  dice: "M4 4h16v16H4zm4.5 4.5h.01m6.990 0h.01M12 12h.01M8.5 15.5h.01m6.990 0h.01",
  download: "M12 3v12m-5-5 5 5 5-5M4 17v4h16v-4",
  drop: "M12 2.5C8 8 5.5 11.5 5.5 15a6.5 6.5 0 0 0 13 0c0-3.5-2.5-7-6.5-12.5z",
  empty: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM5 19 19 5",
  equal: "M5 9h14M5 15h14",
  erase: "M9 5h12v14H9l-6-7zm3.5 4.5 5 5m0-5-5 5",
  expand: "M14 4h6v6m0-6-6 6M10 20H4v-6m0 6 6-6",
  eye: "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  first: "M6 5v14M18 5l-7 7 7 7",
  fish: "M2 12c3-6.5 11-7 15-1.5L22 6v12l-5-4.5C13 19 5 18.5 2 12z",
  flower: "M5 4l4 3 3-4.5L15 7l4-3v6a7 7 0 0 1-6 6v6h-2v-6a7 7 0 0 1-6-6z",
  folder: "M3 5h7l2 3h9v11H3z",
  following: "m9 5 7 7-7 7",
  heart: "M12 20.5C-4 10 6-1 12 7c6-8 16 3 0 13.5z",
  hint: "M9 18h6m-5 3.5h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  home: "m3 11 9-8 9 8M5.5 9.5V20H10v-6h4v6h4.5V9.5",
  last: "M18 5v14M6 5l7 7-7 7",
  leaf: "M4 20C2 9 9 4 21 3c0 12-5 18-14 15z",
  learn: "m2 9 10-5 10 5-10 5zm4 2.5V17c3 3 9 3 12 0v-5.5M22 9v6",
  minus: "M5 12h14",
  moon: "M11 3a9 9 0 1 0 10 11A8 8 0 0 1 11 3z",
  next: "M4 12h15m-6-7 7 7-7 7",
  one: "M12 3a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM4 21c0-8 16-8 16 0",
  pencil: "M4 20l1-5L16 4l4 4L9 19zm9.5-13.5 4 4",
  play: "M7 4v16l13-8z",
  plus: "M5 12h14M12 5v14",
  previous: "m15 5-7 7 7 7",
  print: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  promote: "M5 4h14M12 21V9m-5 5 5-5 5 5",
  puzzle: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zm0 4.5h.01",
  rematch: "M4 11a8 8 0 0 1 14-4.5L20 9m0-5v5h-5m5 4a8 8 0 0 1-14 4.5L4 15m0 5v-5h5",
  robot: "M5 8h14v12H5zm7 0V4m0-.5h.01M9 12v1.5m6-1.5v1.5M9.5 17h5M2 12.5v3m20-3v3",
  rules: "M12 6c-2-2-6-2-9-1.5v14c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5v-14C18 4 14 4 12 6zm0 0v14",
  save: "M5 4h11l4 4v12H5zm3 0v5h7V4M8 20v-7h9v7",
  scales: "M12 3v18m-4 0h8M5 6h14M5 6l-3 8a3 3 0 0 0 6 0zm14 0-3 8a3 3 0 0 0 6 0z",
  screen: "M3 4h18v12H3zm9 12v4m-4 0h8",
  settings: "M4 6h9m4 0h3M4 12h3m4 0h9M4 18h11m4 0h1M13 3.5v5m-6 1v5m8 1v5",
  skip: "M4 6v12l8-6zm8 0v12l8-6z",
  speak: "M3 9v6h4l5 4V5L7 9zm13 0a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12",
  star: "m12 3 2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
  stop: "M6 6h12v12H6z",
  tally: "M5 5v14M9.5 5v14M14 5v14m4.5-14v14M2 16l20-8",
  tiles: "M3 3h11v7H3zm11 0h7v18h-7zM3 10h11v11H3z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14m-8 4v6m4-6v6",
  tree: "M12 2l6 8h-3l5 8h-7v4h-2v-4H4l5-8H6z",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3c0 4 2 5.5 4.3 5.5M17 6h4c0 4-2 5.5-4.3 5.5M12 15v5m-4 0h8",
  two: "M7 5a3.2 3.2 0 1 0 0 6.4A3.2 3.2 0 0 0 7 5zm10 0a3.2 3.2 0 1 0 0 6.4A3.2 3.2 0 0 0 17 5zM1.5 20c0-7 10.5-7 10.5 0 0-7 10.5-7 10.5 0",
  undo: "M9 4 3.5 9.5 9 15M4 9.5h10a5.5 5.5 0 0 1 0 11h-3",
  warning: "M12 3 2 20h20zm0 7v4.5m0 2.7h.01",
};

/** @typedef {keyof typeof PATHS} IconName */

const SVG = "http://www.w3.org/2000/svg";

/** @param {IconName} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", `icon icon-${name}`);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
