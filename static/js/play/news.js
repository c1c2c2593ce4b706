// What became of a finish that no page is showing. It is kept until a page in sight has said it.

import { read, remove, watch, write } from "../storage/storage.js";
import { readingTime, toast } from "../ui/notices.js";

const KEY = "news";

/** @returns {string[]} */
const unsaid = () => read(KEY, ({ sentences }) => sentences.map(String)) ?? [];

/** @param {string} sentence */
export function addNews(sentence) {
  write(KEY, { sentences: [...new Set([...unsaid(), sentence])] });
  sayNews();
}

function sayNews() {
  const sentences = unsaid();
  if (document.hidden || !sentences.length) return;
  const text = sentences.join(" ");
  toast(text);
  // Kept until it can have been read, since this page may be about to give way to another.
  setTimeout(() => unsaid().join(" ") === text && remove(KEY), readingTime(text));
}

export function attachNews() {
  watch(KEY, sayNews);
  document.addEventListener("visibilitychange", sayNews);
  sayNews();
}
