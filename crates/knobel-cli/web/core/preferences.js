// What one browser remembers, which a shared link should not carry.

/**
 * @param {string} name
 * @returns {string | null}
 */
export function preference(name) {
  try {
    return localStorage.getItem(`knobel.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {void}
 */
export function prefer(name, value) {
  try {
    localStorage.setItem(`knobel.${name}`, value);
  } catch {
    // With storage switched off, a choice lasts until the next reload.
  }
}
