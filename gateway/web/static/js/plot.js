import { h, show } from "./dom.js";
import { extremesOf, fetchSeries, shapeOf } from "./series.js";
import { t } from "./texts.js";
import { inHomeTime } from "./time.js";
import { withUnit } from "./words.js";

const REFETCH_MS = 60_000;

const visibility = new IntersectionObserver((entries) => {
  for (const entry of entries) entry.target.setVisible(entry.isIntersecting);
});

/** A tile's plot: the last day of a reading, fetched only while it can be seen. */
export function plot(device) {
  const element = h(".plot");
  let [series, value, fetchedAt, visible] = [null, null, 0, false];

  async function refresh() {
    if (!visible) return;
    if (Date.now() - fetchedAt > REFETCH_MS) {
      fetchedAt = Date.now();
      series = await fetchSeries(device).catch(() => series);
    }
    if (!series?.buckets.length) return;
    takeIn(series, value);
    const range = extremesOf(series);
    const [low, high] = range;
    const highest = withUnit(high, device.unit);
    const scale =
      low === high
        ? t("Steady at {value}", { value: highest })
        : t("{low} to {high}", { low: withUnit(low), high: highest });
    const span = series.isYoung
      ? t("Since {time}", { time: inHomeTime(1000 * series.start, { timeStyle: "short" }) })
      : t("24 h");
    show(element, shapeOf(series, range), h(".row.title.soft", h("span", span), h("span", scale)));
  }

  element.setVisible = (now) => {
    visible = now;
    refresh();
  };
  visibility.observe(element);
  return {
    element,
    update(now) {
      value = now.available && !now.stale ? now.state.value : null;
      refresh();
    },
    drop: () => visibility.unobserve(element),
  };
}

/** A peak shows at once, and not only with the next fetch. */
function takeIn({ buckets, end, step_s }, value) {
  const last = buckets[buckets.length - 1];
  if (typeof value !== "number" || last.start + step_s < end) return;
  last.min = Math.min(last.min, value);
  last.max = Math.max(last.max, value);
}
