import { readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { scriptTargets } from './scripts/floor.js';
import { buildOnDemand } from './scripts/on-demand.js';
import { oneSite } from './scripts/site/plugin.js';

// Absolute, since Vite's server and its build start from different folders.
const pages = [
  'index.html',
  'whole-class.html',
  'classroom.html',
  'builder.html',
  'article.html',
  'your-data.html',
].map((page) => resolve(import.meta.dirname, 'demo', page));

const icons = [192, 512].map((side) => ({
  src: `icons/pig-${side}.png`,
  sizes: `${side}x${side}`,
  type: 'image/png',
  purpose: 'any maskable',
}));

/** The site. It serves the built files too, so that it can host iframes and make downloads. */
export default defineConfig(({ command }) => ({
  root: 'demo',
  base: './',
  // The dev server builds those files itself, because the ones in dist/ may be missing or stale.
  publicDir: command === 'build' && '../dist',
  appType: 'mpa',
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: {
    target: scriptTargets,
    modulePreload: false,
    // Building the manual is the slow step, and that needs no warning.
    rolldownOptions: { input: pages, checks: { bundlerTimings: false } },
  },
  plugins: [
    buildOnDemand(),
    oneSite(),
    {
      name: 'app-icons',
      generateBundle() {
        for (const { src } of icons)
          this.emitFile({
            type: 'asset',
            fileName: src,
            source: readFileSync(resolve(import.meta.dirname, 'demo', src)),
          });
      },
    },
    VitePWA({
      // The Play page registers it. The other pages are not kept, so they always come from the network.
      injectRegister: false,
      manifest: {
        name: 'Pig',
        short_name: 'Pig',
        description: 'The dice game Pig',
        start_url: 'index.html',
        display: 'standalone',
        theme_color: '#fff8f4',
        background_color: '#fff8f4',
        icons,
      },
      workbox: {
        globPatterns: ['index.html', 'assets/*', 'icons/*'],
        navigateFallback: null,
        runtimeCaching: [
          {
            urlPattern: ({ request }) => request.destination === 'document',
            handler: 'NetworkOnly',
            // With no network, any other page leads back to the game, which says why.
            options: {
              plugins: [{ handlerDidError: async () => Response.redirect('index.html#offline') }],
            },
          },
        ],
        ignoreURLParametersMatching: [/./],
        skipWaiting: true,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
    {
      name: 'leave-out-package-modules',
      writeBundle: ({ dir }) => rmSync(`${dir}/esm`, { recursive: true, force: true }),
    },
  ],
}));
