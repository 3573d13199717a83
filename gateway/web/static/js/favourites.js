// Each browser has its own, since a wall tablet and a phone want different ones.

import { announce } from "./state.js";

const KEY = "hearth.favourites";
const stored = () => new Set(localStorage.getItem(KEY)?.split(" "));
let ids = stored();

export const favourites = {
  has: (id) => ids.has(id),
  flip(id) {
    ids = stored();
    if (!ids.delete(id)) ids.add(id);
    localStorage.setItem(KEY, [...ids].join(" "));
    announce("favourites");
  },
};
