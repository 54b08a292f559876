/** Whether a key belongs to a field or a dialog, rather than to the page. */
export function isTyping(event: KeyboardEvent): boolean {
  return event
    .composedPath()
    .some((each) => each instanceof Element && each.matches("input[type=text], textarea, select, dialog"));
}
