import { defineConfig } from "drizzle-kit";

export default defineConfig({
  dialect: "sqlite",
  casing: "snake_case",
  schema: "site/src/server/database/schema.ts",
  out: "site/drizzle",
});
