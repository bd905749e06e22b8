import { defineConfig } from "vitest/config";

// Apart from the other tests, as these need the package registry and a commit to clone.
export default defineConfig({
  test: { include: ["test/install/*.check.ts"], testTimeout: 300_000, hookTimeout: 900_000 },
});
