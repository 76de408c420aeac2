// boardgame.io on a free loopback port, which it prints. It keeps its games in memory.

const { Server, SocketIO } = require("boardgame.io/server");

const socketOpts = { transports: ["websocket"], perMessageDeflate: false };
const server = Server({
  games: [require("./game.js")],
  origins: false,
  transport: new SocketIO({ socketOpts }),
});

// `run` has no setting for the address, and would listen on every network.
const listen = server.app.listen;
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);

server.run(0).then(({ appServer }) => console.log(`port ${appServer.address().port}`));
