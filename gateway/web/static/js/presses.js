// One press does one thing, however often the finger lands and however slow the network is.

const [DOUBLE_TAP_MS, NEAR_PX] = [450, 32];

/** A listener that ignores its event while the promise that it last returned is unsettled. */
export function oneAtATime(listener) {
  let isBusy = false;
  return async (event) => {
    if (isBusy) return event.preventDefault();
    const element = event.currentTarget;
    const work = listener(event);
    if (!(work instanceof Promise)) return;
    isBusy = true;
    element.setAttribute("aria-busy", true);
    try {
      await work;
    } finally {
      isBusy = false;
      element.removeAttribute("aria-busy");
    }
  };
}

/** Such an Enter only picks characters. Safari has ended the composition by then, but says 229. */
export function isForAnInputMethod({ isComposing, keyCode }) {
  return isComposing || keyCode === 229;
}

/**
 * Drops the second tap of a double tap. It would land on whatever the first has put there: the
 * next row, a dialog's Yes, or the control under a dialog. `data-repeats` exempts a stepper.
 */
export function ignoreDoubleTaps() {
  let [last, isSecond] = [null, false];
  const onPointer = (event) => {
    isSecond =
      last !== null &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < NEAR_PX;
  };
  const onClick = (event) => {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard) return;
    const repeats = event.target.closest("[data-repeats]");
    if (!isSecond || repeats?.contains(last.target)) {
      last = event;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("pointerdown", onPointer, true);
  addEventListener("click", onClick, true);
}
