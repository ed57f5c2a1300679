/** `3`, or `3=` where it is shared. */
export const placeAmong = (place: number, places: readonly number[]): string =>
  places.indexOf(place) === places.lastIndexOf(place) ? String(place) : `${place}=`;
