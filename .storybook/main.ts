import type { StorybookConfig } from "@storybook/web-components-vite";
import { defaultClientConditions, mergeConfig } from "vite";

export default {
  framework: "@storybook/web-components-vite",
  stories: ["../stories/*.stories.ts"],
  addons: ["@storybook/addon-docs"],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (config) =>
    mergeConfig(config, { resolve: { conditions: ["@hinoki-go/source", ...defaultClientConditions] } }),
} satisfies StorybookConfig;
