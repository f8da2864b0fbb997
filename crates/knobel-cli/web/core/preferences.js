// What one browser remembers, which a shared link should not carry. A tab's own memory comes
// first, so that two tabs keep two games.

/**
 * @param {string} name
 * @returns {string | null}
 */
export function preference(name) {
  try {
    return sessionStorage.getItem(`knobel.${name}`) ?? localStorage.getItem(`knobel.${name}`);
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
    for (const storage of [sessionStorage, localStorage]) storage.setItem(`knobel.${name}`, value);
  } catch {
    // With storage switched off, a choice lasts until the next reload.
  }
}
