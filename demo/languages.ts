// Loads every language of every element.
import.meta.glob('../src/locales/**/*.ts', { eager: true });
