/** The second half of a double click may land on the page that the first one loaded. */

document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("#offers button")) event.preventDefault();
});
