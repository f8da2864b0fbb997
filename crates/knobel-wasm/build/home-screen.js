// What a phone needs to put the site on its home screen.

import { Resvg } from "@resvg/resvg-js";

/** @import { Files } from "./files.js" */

/** The icon's own ground. Filling its corners leaves their shape to the system. */
const BLUE = "#1f5f8b";
const SIZES = [192, 512];
const APPLE_SIZE = 180;

/**
 * @param {Buffer} svg
 * @returns {Files}
 */
export function icons(svg) {
  const png = (/** @type {number} */ value) => {
    const options = { background: BLUE, font: { loadSystemFonts: false } };
    return new Resvg(svg, { ...options, fitTo: { mode: "width", value } }).render().asPng();
  };
  return new Map([...SIZES, APPLE_SIZE].map((size) => [`icon-${size}.png`, png(size)]));
}

/**
 * @param {string} folder Where the icons are.
 * @returns {string}
 */
export function manifest(folder) {
  const icon = (/** @type {number} */ size) => ({
    src: `${folder}/icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
  });
  const description = "Play and analyse Nim, peg solitaire, the Tower of Hanoi and sliding tiles";
  const look = { display: "standalone", theme_color: BLUE, background_color: BLUE, icons: SIZES.map(icon) };
  return JSON.stringify({ name: "knobel", description, start_url: "./", scope: "./", ...look }, null, 2);
}

/**
 * @param {string} folder Where the icons are.
 * @returns {string[]}
 */
export function homeScreenLinks(folder) {
  return [
    '<link rel="manifest" href="manifest.webmanifest">',
    `<link rel="apple-touch-icon" href="${folder}/icon-${APPLE_SIZE}.png">`,
  ];
}
