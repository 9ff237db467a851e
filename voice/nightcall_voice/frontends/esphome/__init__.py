"""An ESPHome speaker, such as Home Assistant Voice PE, as the microphone and the speaker."""
