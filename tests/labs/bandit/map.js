// The probe has no state for the map of odds, so its captions stand for it, here alone.
export const mapCaptions = { filling: "Filling in…", filled: "Click a point to run it" };

export const untilMapIsFilled = (lab) => lab.sees(RegExp(mapCaptions.filled));
