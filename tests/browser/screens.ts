// The screens that the page must fit, and what it means to fit.

export const screens = {
  phone: { width: 360, height: 740, isPhone: true },
  turnedPhone: { width: 740, height: 360, isPhone: true },
  smallWindow: { width: 900, height: 700, isPhone: false },
  laptop: { width: 1280, height: 720, isPhone: false },
  desktop: { width: 1440, height: 900, isPhone: false },
};

/** Runs in the page. Names whatever is cut off or sticks out, or is smaller than `least` pixels. */
export function misfits(least: number) {
  const root = document.querySelector("dialog") ?? document.body;
  const name = (element: Element) => element.outerHTML.slice(0, 120);
  const shown = (selector: string) =>
    [...root.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility() && !element.closest(".unseen"),
    );
  const holders = ".panel, .stage, .top, .tray, .toolbar, .card, button, .rows, .wide-table";
  const texts = "h2, h3, p, dd, dt, th, td, label, summary, li, .place, .pane-caption";
  const spilling = [document.documentElement, root, ...shown(`${holders}, ${texts}`)].filter(
    (box) => box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1,
  );
  // A menu or a field cuts its text off without a trace, so that is measured. Links and names may be any length.
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const cut = shown("select, .field > input[type=text]").filter((field) => {
    const style = getComputedStyle(field);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    const text = field.selectedOptions?.[0].text ?? field.value;
    return style.opacity !== "0" && pen.measureText(text).width > room + 1;
  });
  const small = shown("button, select, summary, input:not([type=checkbox]), label.check").filter(
    (target) => {
      const { width, height } = target.getBoundingClientRect();
      return Math.min(width, height) < least - 0.1;
    },
  );
  return { spilling: [...spilling, ...cut].map(name), small: small.map(name) };
}
