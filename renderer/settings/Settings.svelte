<h1>Settings</h1>
