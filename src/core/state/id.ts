/** Returns a random id. It begins with a letter, because an object sorts keys that look like numbers. */
export const newId = () => `k${Math.random().toString(36).slice(2, 10)}`;
