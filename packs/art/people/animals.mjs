export const ANIMALS = {};
