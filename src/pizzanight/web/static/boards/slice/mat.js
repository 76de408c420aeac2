// The mat in the middle of the table: the deck, the open pile and the time left. All of it is for slapping.

/** @import { Seat } from "../../table/wire.js" */
/** @import { View } from "./types.js" */
import { html, nameOf, picture } from "../../dom.js";
import { msg, msgIn, rich } from "../../messages.js";
import { cardName, face } from "./cards.js";
import { Cue } from "./cue.js";
import { Remark } from "./remarks.js";

const HANDPRINT_MS = 900;
const SLAP = msgIn("button", "Slap");

export class Mat {
  deck = html("span", { class: "deck" });
  pile = html("span", { class: "pile" });
  #drawer = html("span", { class: "drawer" });
  #fuse = html("span", { class: "fuse" });
  #prints = html("span", { class: "prints" });
  remark = new Remark();
  #lifting = 0;
  element = html("button", { type: "button", class: "mat", "aria-label": SLAP });
  cue = new Cue(this.element, msgIn("keyboard key", "Space"));

  constructor() {
    this.element.append(
      html("span", { class: "fuse-track" }, this.#fuse),
      html("span", { class: "wing" }, this.deck, this.#drawer),
      html("span", { class: "middle" }, this.pile, this.#prints),
      html("span", { class: "wing notes" }, this.remark.element, this.cue.element),
    );
  }

  /**
   * A live card lies face down until `reveal`.
   * @param {View} view
   * @param {Seat} drawer
   * @param {boolean} yours The drawer has this screen to themselves.
   */
  draw(view, drawer, yours) {
    this.deck.replaceChildren(view.deck ? face(null) : "", html("b", {}, view.deck));
    this.#drawer.replaceChildren(
      ...(yours
        ? [msgIn("you turn the cards over", "You draw")]
        : rich("{name} draws", { name: nameOf(drawer) })),
    );
    this.#drawer.dataset.chefColour = String(drawer.colour);
    this.pile.replaceChildren(
      view.beneath ? html("span", { class: "spent" }, face(view.beneath)) : "",
      view.live ? html("span", { class: "coming" }, face(null)) : "",
    );
  }

  /** @param {string} card */
  reveal(card) {
    clearTimeout(this.#lifting);
    this.liftHands();
    this.remark.dropAdvice();
    this.pile.querySelector(".coming, .live")?.remove();
    this.pile.append(html("span", { class: "live", "data-card": card }, face(card)));
    this.element.setAttribute("aria-label", msg("Slap {card}", { card: cardName(card) }));
  }

  /** @param {number} ms The fuse is information, so it runs for those who ask for less motion too. */
  light(ms) {
    this.#fuse.animate(
      [
        { scale: "1 1", opacity: 1 },
        { scale: "0 1", opacity: 1 },
      ],
      ms,
    );
  }

  /** The live card, if there is one, can be slapped no more. */
  snuff() {
    for (const burning of this.#fuse.getAnimations()) burning.cancel();
    this.pile.querySelector(".live")?.classList.replace("live", "spent");
    this.element.setAttribute("aria-label", SLAP);
  }

  /**
   * @param {Seat} player
   * @param {"trying" | "winning" | "beaten"} hand
   */
  stamp(player, hand) {
    const { colour } = player;
    let print = this.#prints.querySelector(`[data-chef-colour="${colour}"]`);
    print ??= this.#prints.appendChild(html("span", { "data-chef-colour": colour }, picture("handprint")));
    print.className = hand;
    // Hands stay down until the verdict, which a head start may hold up.
    if (hand !== "winning") return;
    clearTimeout(this.#lifting);
    this.#lifting = setTimeout(() => this.liftHands(), HANDPRINT_MS);
  }

  get handsDown() {
    return this.#prints.hasChildNodes();
  }

  /** @param {Seat} [player] Only this player's hand. */
  liftHands(player) {
    if (player) this.#prints.querySelector(`.trying[data-chef-colour="${player.colour}"]`)?.remove();
    else this.#prints.replaceChildren();
  }
}
