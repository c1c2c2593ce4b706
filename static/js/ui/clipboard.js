// Copies text, by the first way that the browser allows.

/**
 * Call it at once from the press, even for text that is still to come: WebKit refuses a write
 * that begins any later.
 * @param {string | Promise<string>} text
 * @returns {Promise<boolean>} whether it was copied. It rejects only if `text` does.
 */
export async function copy(text) {
  try {
    if (typeof text === "string" || !window.ClipboardItem) {
      await navigator.clipboard.writeText(await text);
    } else {
      const type = "text/plain";
      const blob = text.then((value) => new Blob([value], { type }));
      blob.catch(() => {});
      await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
    }
    return true;
  } catch {
    return copyBySelecting(await text);
  }
}

/** Plain http has no clipboard API. @param {string} text */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "unseen";
  // Nothing outside an open dialog can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
