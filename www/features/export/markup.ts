// Writes HTML and SVG as text.

/** Text that stays text, in an element or in a quoted attribute. */
export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}

/** An element. `content` is markup. Attributes that are `undefined` are left out. */
export function element(
  name: string,
  attributes: Record<string, string | number | undefined>,
  content = "",
): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${typeof value === "number" ? +value.toFixed(4) : escaped(value)}"`,
  );
  return `<${name}${written.join("")}>${content}</${name}>`;
}
