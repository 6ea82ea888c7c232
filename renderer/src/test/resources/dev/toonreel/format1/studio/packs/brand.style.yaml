extends: explainer
size: 320x180
fps: 6
palette: {accent: "#0e7c86", text: "#12303a", plate: white}
logo: {image: boater.svg, corner: top left, height: 60}
font: Nunito
pronounce: {Nguyen: win}
music: calm
