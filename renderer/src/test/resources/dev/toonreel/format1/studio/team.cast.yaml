Mara: {looks: "a barista, she, red ponytail", voice: woman}
Dev: {body: man, build: heavy, wears: [beard, hoodie], voice: man, pitch: 110}
