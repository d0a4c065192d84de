"""The Arena stand-in: a TCP server that speaks the protocol of Alexa Arena."""
