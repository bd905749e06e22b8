/// <reference types="vite-plugin-pwa/vanillajs" />
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/shell.css";
import "./styles/charts.css";
import "./styles/units.css";
import { createRoot } from "react-dom/client";
import { App } from "./shell/app.tsx";

createRoot(document.getElementById("app") as HTMLElement).render(<App />);
