import type { Plugin } from 'vite';

export function oneSite(): Plugin;
