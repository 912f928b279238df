/** The two buttons beside each rule: copy its link, and pin it. */

import { html, render } from "lit-html";
import { ROOT, siteUrl } from "../site/addresses.js";
import { icon } from "../widgets/icon.js";
import { toast } from "../widgets/toast.js";
import { pins } from "./pins.js";

/**
 * rule-tools.css keeps room for the buttons beside these headings, so that adding them moves no
 * text.
 */
const HEADINGS = "article > :is(h2, h3)[id]:not([data-term-id])";

/** @type {{ box: HTMLElement, url: string, title: string }[]} The rules of this page. */
let tools = [];

export function addRuleTools() {
  for (const old of document.querySelectorAll(".rv-rule-tools")) old.remove();
  const page = location.pathname.slice(ROOT.pathname.length).replace(/index\.html$/, "");
  tools = [...document.querySelectorAll(`${HEADINGS}, article span[data-rule]`)].map((rule) => {
    const block = rule.closest("li, td, p");
    const box = document.createElement(block ? "span" : "div");
    box.className = "rv-rule-tools";
    if (block) block.append(box);
    else rule.after(box);
    const name = rule.closest("tr") ?? block?.querySelector("strong") ?? block ?? rule;
    return {
      box,
      url: `${page}#${rule.id}`,
      title: name.textContent?.replace(/\s+/g, " ").trim() ?? "",
    };
  });
  drawRuleTools();
}

export function drawRuleTools() {
  for (const { box, url, title } of tools) {
    render(
      html`
        <button type="button" class="rv-icon-button" aria-label="Copiar o link: ${title}" title="Copiar o link" @click=${() => copy(url)}>
          ${icon("link")}
        </button>
        <button type="button" class="rv-icon-button" aria-label="Fixar: ${title}" title="Fixar" aria-pressed=${pins.urls.includes(url)} @click=${() => pin(url)}>
          ${icon("pin")}
        </button>
      `,
      box,
    );
  }
}

/** @param {string} url */
async function copy(url) {
  try {
    await navigator.clipboard.writeText(siteUrl(url));
    toast.tell("Link copiado.");
  } catch {
    // Some chat apps' browsers, and any site without HTTPS, keep the clipboard closed.
    prompt("Copie o link desta regra:", siteUrl(url));
  }
}

/** @param {string} url */
function pin(url) {
  const saved = pins.toggle(url);
  if (!saved) toast.refuse("Este navegador não deixou guardar as regras fixadas.");
  else if (pins.urls.includes(url)) toast.tell("Regra fixada. Ela fica em Buscar.");
  else toast.tell("A regra saiu das fixadas.");
}
