// Asks the console's server. An error has its words, and the answer's status.
export async function get(path) {
  const answer = await fetch(path).catch(() => {
    throw new Error("The console is not running. Start the robot again, then reload this page.");
  });
  if (answer.status === 401) location.assign("/sign-in");
  if (!answer.ok) throw Object.assign(new Error(await answer.text()), { status: answer.status });
  return answer.json();
}
