import type { Console } from './console.js';

export interface Item<Value> {
  label: string;
  value: Value;
}

/** Asks for one of `items`, by its number or the start of its label. Null for `back`, or once `until` holds. */
export async function choose<Value>(
  console: Console,
  title: string,
  items: Item<Value>[],
  until?: () => boolean,
): Promise<Value | null> {
  console.print(
    '',
    console.style.colors.bold(title),
    ...items.map(({ label }, index) => `${String(index + 1).padStart(3)}  ${label}`),
  );
  for (;;) {
    const typed = (await console.read(() => '> ', until))?.trim().toLowerCase();
    if (typed === undefined || typed === 'back') return null;
    const named = items.filter(({ label }) => typed !== '' && label.toLowerCase().replace('×', 'x').startsWith(typed));
    const item = /^\d+$/.test(typed) ? items[Number(typed) - 1] : named.length === 1 ? named[0] : undefined;
    if (item) return item.value;
    console.print(`Type a number from 1 to ${items.length}, or back.`);
  }
}
