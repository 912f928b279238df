/** A print button prints its page, or a game's whole rulebook. */

import { html, render } from "lit-html";
import { GAMES } from "../games/registry.js";
import { currentSection } from "../site/addresses.js";
import { toast } from "../widgets/toast.js";

const NOTICE = html`<p class="rv-book-notice">Texto não oficial. O losango <span class="rv-lozenge"></span> marca uma leitura nossa, não dos autores.</p>`;

/** @param {HTMLElement} button */
export async function printFrom(button) {
  document.querySelector(".rv-book")?.remove();
  const article = button.closest("article");
  if (button.dataset.print === "book" && article) {
    toast.tell("Preparando o livro…");
    try {
      const book = document.createElement("div");
      book.className = "rv-book";
      const title = `Regras de ${GAMES[currentSection()]?.name ?? document.title}`;
      render(html`<h1>${title}</h1>${NOTICE}`, book);
      book.append(...(await Promise.all(chapterUrls(article).map(fetchChapter))));
      // The book shows only on paper. It stays in the page, since on a phone `print` does not wait.
      article.append(book);
    } catch {
      toast.refuse("Uma das páginas não carregou. Confira a conexão e tente de novo.");
      return;
    }
  }
  print();
}

/**
 * Marks the paragraphs that hold only buttons, which say nothing on paper. CSS cannot tell that
 * they have no text.
 */
export function markChipRows() {
  for (const row of document.querySelectorAll("article p:has(> button)")) {
    const printsNothing = (/** @type {Node} */ node) =>
      node.nodeName === "BUTTON" || !node.textContent?.trim();
    row.classList.toggle("rv-only-chips", [...row.childNodes].every(printsNothing));
  }
}

/**
 * The pages whose links start the items of this page's lists.
 *
 * @param {Element} article
 */
function chapterUrls(article) {
  return [...article.querySelectorAll("li > a:first-child")]
    .filter((link) => link instanceof HTMLAnchorElement)
    .filter((link) => link.origin === location.origin && !link.hash)
    .map((link) => link.href);
}

/** @param {string} url */
async function fetchChapter(url) {
  const page = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
  const article = page.querySelector("article > h1[id]")?.closest("article");
  if (!article) throw new Error(`No chapter at ${url}`);
  article.querySelector(".rv-page-top")?.remove();
  const chapter = document.createElement("section");
  chapter.append(...article.childNodes);
  // Ids would repeat, and the links are relative to another page.
  for (const element of chapter.querySelectorAll("[id]")) element.removeAttribute("id");
  for (const link of chapter.querySelectorAll("a")) {
    link.href = new URL(link.getAttribute("href") ?? "", url).href;
  }
  return chapter;
}
