about: A brand kit for a made-up firm.
extends: explainer
palette: {accent: "#0e7c86", text: "#12303a", plate: "#ffffff"}
logo: {image: harbour.svg, corner: top right}
music: {file: corporate, volume: 0.35}
