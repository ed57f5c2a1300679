/** Waits for something that sends no news, such as a file. */
export async function eventually(condition) {
  for (const end = Date.now() + 60_000; !(await condition()); await new Promise((go) => setTimeout(go, 25)))
    if (Date.now() > end) throw new Error(`Still not so: ${condition}`);
}
