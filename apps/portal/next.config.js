/** @type {import('next').NextConfig} */
export default {
  agentRules: false,
  poweredByHeader: false,
  // The address that `npm run dev` prints. Without this its pages never come alive.
  allowedDevOrigins: ['127.0.0.1'],
  // `npm run typecheck` does this once, for the whole workspace.
  typescript: { ignoreBuildErrors: true },
  // Titles come with the page for everyone. Streamed in later, they go missing for a moment at each live update.
  htmlLimitedBots: /.*/,
  images: { unoptimized: true },
  experimental: { agentUpgrade: false, authInterrupts: true },
};
