/** What the engine said when the site was built. `vite.config.ts` asks it. */
declare module "virtual:prepared" {
  import type { Catalogue, Wish } from "clewdoku";

  export const catalogue: Catalogue;
  export const firstGames: { puzzle: string; wish: Wish; seed: string }[];
}
