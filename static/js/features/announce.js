// Speaks through the page's live region.
window.eastmark.announce = (text) => {
  const line = document.createElement("p");
  line.textContent = text;
  // A new element, so that the same result twice is said twice.
  document.getElementById("announcer").replaceChildren(line);
};
