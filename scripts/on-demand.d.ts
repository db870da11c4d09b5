import type { Plugin } from 'vite';

export function buildOnDemand(): Plugin;
