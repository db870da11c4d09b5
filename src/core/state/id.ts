/** Unlike any that another tab makes. It begins with a letter, so an object keeps such keys in order. */
export const newId = () => `k${Math.random().toString(36).slice(2, 10)}`;
