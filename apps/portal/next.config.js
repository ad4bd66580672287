/** @type {import('next').NextConfig} */
export default {
  agentRules: false,
  poweredByHeader: false,
  // `npm run typecheck` does this once, for the whole workspace.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  experimental: { agentUpgrade: false, authInterrupts: true },
};
