import { onTestFinished } from "vitest";
import { openTestSite, type TestOptions } from "./test-site.js";

/** A new site that goes away with the test. */
export async function testSite(options?: TestOptions) {
  const site = await openTestSite(options);
  onTestFinished(() => site.dispose());
  return site;
}

/** A new site with two members. */
export async function siteWithPair(options?: TestOptions) {
  const site = await testSite(options);
  return { site, anna: await site.member("Anna"), ben: await site.member("Ben") };
}
