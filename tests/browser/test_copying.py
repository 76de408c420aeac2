"""Copying text that is not on show, where there is no clipboard API, as over plain HTTP."""

COPY_IN_A_DIALOG = """async () => {
  const { copyText } = await import("/static/copying.js");
  Object.defineProperty(navigator, "clipboard", { value: undefined });
  const dialog = document.querySelector("#wipe-question");
  dialog.showModal();
  const [focused, parts] = [document.activeElement, dialog.children.length];
  let text;
  addEventListener("copy", ({ target }) => {
    text = target.value.slice(target.selectionStart, target.selectionEnd);
  });
  const copied = await copyText("two\\nlines");
  return [copied, text, document.activeElement === focused, dialog.children.length - parts];
}"""


def test_unseen_text_is_copied_whole_and_the_dialog_is_left_as_it_was(new_device, url):
    page = new_device()
    page.goto(f"{url}/your-games")
    assert page.evaluate(COPY_IN_A_DIALOG) == [True, "two\nlines", True, 0]
