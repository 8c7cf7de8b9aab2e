// The baseline for taps: on a copy of the app's screen, the least JavaScript that makes a like
// change and saves the same campaign.
({ save, names }) => {
  const game = JSON.parse(save).campaign;
  const earlier = [];
  const roll = (sides) => 1 + Math.floor(Math.random() * sides);
  const one = (selector) => document.querySelector(selector);

  function commit(change) {
    earlier.push(JSON.stringify(game));
    change();
    localStorage.setItem("plain", JSON.stringify(game));
  }

  function showResult(card, text) {
    card.querySelector(".fighter-hp b").textContent = game.fight.monsters[2].hp;
    one(".headline .event").textContent = text;
    for (const fighter of document.querySelectorAll(".fighter")) fighter.classList.toggle("ready");
  }

  function attack(card) {
    const damage = roll(8);
    commit(() => (game.fight.monsters[2].hp = 9 - damage));
    const entry = document.createElement("li");
    entry.append(one(".headline .event").cloneNode(true));
    one(".log").prepend(entry);
    showResult(card, `Aldara rolls ${roll(20)} and hits Goblin 3 for ${damage}.`);
  }

  function undo() {
    localStorage.setItem("plain", earlier.at(-1));
    Object.assign(game, JSON.parse(earlier.pop()));
    one(".log li")?.remove();
    if (one(".fight")) showResult(one(".foes .fighter:nth-child(3)"), "Undone.");
  }

  function buy() {
    commit(() => game.party[0].items.push({ ware: "dagger", price: roll(300) }));
    one("#dialog").close();
    one(".shop-owned").textContent += ", Dagger";
    one("#notice").innerHTML = `<div class="notice"><p>Aldara pays ${roll(9)} gp.</p></div>`;
  }

  document.addEventListener("click", (event) => {
    event.preventDefault();
    const { target } = event;
    if (target.closest(".foes")) attack(target.closest(".fighter"));
    else if (target.closest("#bar")) undo();
    else if (target.closest("#dialog")) buy();
    else if (target.closest(".shop-wares")) one("#dialog").showModal();
  });

  document.addEventListener("input", ({ target }) => {
    const found = names.filter((name) => name.toLowerCase().includes(target.value));
    const rows = found.slice(0, 8).map((name) => `<li><a href="#">${name}</a></li>`);
    one("#search-results").innerHTML = target.value && `<ul>${rows.join("")}</ul>`;
  });
  one("#dialog").close();
};
