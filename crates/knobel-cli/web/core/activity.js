// Whether the page is waiting for anything. The root says so, and the masthead shows it.

let waits = 0;

/**
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
export async function track(work) {
  waits += 1;
  document.documentElement.toggleAttribute("data-busy", true);
  try {
    return await work;
  } finally {
    // Whoever awaits the work goes on first, and may start more.
    setTimeout(() => {
      waits -= 1;
      document.documentElement.toggleAttribute("data-busy", waits > 0);
    });
  }
}
